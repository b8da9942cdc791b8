from ui.shell.first_run import browser_kept_busy

with browser_kept_busy():
    from ui.shell import frame

frame.run()
