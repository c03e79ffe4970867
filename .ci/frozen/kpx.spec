# Builds dist/KPX, a folder with the window and the command that runs without Python:
#     pyinstaller .ci/frozen/kpx.spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parents[1]
resources = [
    (str(path), str("kpx_core/_resources" / path.parent.relative_to(ROOT / "resources")))
    for path in (ROOT / "resources").rglob("*.*")
    if path.suffix != ".ts"
]
data = [each for name in ("stopwordsiso", "trafilatura", "justext", "arabic_reshaper") for each in collect_data_files(name)]
analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(ROOT)],
    datas=resources + data,
    hiddenimports=["matplotlib.backends.backend_pdf", "matplotlib.backends.backend_svg"],
    hooksconfig={"matplotlib": {"backends": "Agg"}},
    # The XLM-R classifier is an extra, and would make the folder several times as large.
    excludes=["torch", "transformers", "huggingface_hub", "safetensors", "tkinter", "pytest", "pandas", "IPython"],
)
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=has_console)
    for name, has_console in (("kpx", True), ("kpx-gui", False))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="KPX")
