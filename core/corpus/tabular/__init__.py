"""From rows of cells to documents, whatever kind of file held them."""
