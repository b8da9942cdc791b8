"""`make bench` runs every comparison; `make bench ONLY="matrices room"` runs some.

The long random walk runs only by name: `make bench ONLY=walk`.
"""

import subprocess
import sys

PARTS = (
    "matrices",
    "negation",
    "findings",
    "search",
    "splitting",
    "word2vec",
    "classify",
    "language_model",
    "browser",
    "million",
    "readers",
    "features",
    "room",
)

for part in sys.argv[1:] or PARTS:
    if part not in (*PARTS, "walk"):
        raise SystemExit(f"There is no benchmark {part!r}. Choose from: {', '.join(PARTS)}.")
    print(f"\n## {part}", flush=True)
    # A process each, so that one part's memory and imports do not affect the next.
    subprocess.run([sys.executable, "-c", f"import benchmarks.{part} as p; p.main()"], check=True)
