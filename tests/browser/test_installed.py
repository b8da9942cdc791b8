import subprocess
import sys
import zipfile

from benchmarks.driving import ROOT, serve


def test_the_wheel_has_one_top_level_name_and_starts_the_dashboard(visit, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"textlightbox"}
    assert (site / "textlightbox" / ".streamlit" / "config.toml").exists()

    command = [sys.executable, "-m", "textlightbox.core", "--port"]
    with serve(command, tmp_path, PYTHONPATH=str(site)) as server:
        visitor = visit(url=server.url)
        assert visitor.page.get_by_test_id("stPlotlyChart").count() == 4
        visitor.go("Lessons")
        assert "Machines read your reports" in visitor.text()
