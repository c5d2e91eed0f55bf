"""What the menus show and offer, worked out apart from the page."""
