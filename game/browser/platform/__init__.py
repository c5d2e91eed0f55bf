"""The browser's own services: the DOM, timers, storage, dates and the address bar."""
