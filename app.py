from ui.starting import browser_kept_busy

with browser_kept_busy():
    from ui import shell

shell.run()
