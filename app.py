from ui.shell.first_run import load_app

load_app()

from ui.shell import frame  # noqa: E402

frame.run()
