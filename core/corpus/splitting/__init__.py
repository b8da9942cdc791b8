"""Where one report ends and the next begins. paste.py, a folder up, is the way in."""
