"""What is kept on the device: small versioned values, unfinished games and the library of finished ones."""
