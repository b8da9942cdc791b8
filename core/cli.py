import sys

from .launch import launch


def main() -> int:
    launch(int(sys.argv[2]) if len(sys.argv) > 2 else None)
    return 0
