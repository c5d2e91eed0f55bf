"""Which cell to dig when none is safe."""
