"""Text Lightbox as a library. __init__.pyi lists its names, and docs/reference.md explains them."""

import lazy_loader

__version__ = "0.2.0"

# Lazily, so that the dashboard's server can start before NumPy and SciPy have loaded.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
