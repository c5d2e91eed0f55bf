"""Values as text and bytes, checked on the way in."""
