"""The controls that every screen shares: buttons, forms, notices and dialogs."""
