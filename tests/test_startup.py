"""What a new interpreter imports, which is what its start costs."""

import subprocess
import sys
from pathlib import Path

import pytest
from commands import TEXT
from tiny import new_parts

import counselsum
from counselsum.datasets_scripts import BUILDERS
from counselsum.pipelines.cli import COMMANDS
from counselsum.pipelines.loading import DATASETS
from counselsum.training.assembly import assemble

MODULE = ["-m", "counselsum.pipelines.cli"]
NOT_FOR_A_NOTE = {"datasets", "evaluate", "gradio", "matplotlib", "pandas", "rouge_score", "transformers.trainer"}
SLOW = NOT_FOR_A_NOTE | {"accelerate", "huggingface_hub", "numpy", "peft", "torch", "transformers"}


def run(*arguments, status=0):
    """The standard output, and the modules imported."""
    result = subprocess.run([sys.executable, "-X", "importtime", *map(str, arguments)], capture_output=True, text=True)
    assert result.returncode == status, result.stderr[-2000:]
    names = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines() if line.startswith("import time:")}
    assert "counselsum.shipped" in names
    # A package that is imported through `importlib` is not listed, but what it imports is.
    return result.stdout, names | {name.partition(".")[0] for name in names}


@pytest.fixture(scope="module")
def thin(tmp_path_factory, backbones):
    folder = tmp_path_factory.mktemp("thin")
    model, processor = assemble(counselsum.ConSumModel, backbones["consum"], new_parts(backbones))
    counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(folder, thin=True)
    return folder


@pytest.fixture
def script(tmp_path):
    """As pip writes it."""
    path = tmp_path / "counselsum"
    path.write_text("import sys\nfrom counselsum.pipelines.cli import main\nsys.exit(main())\n")
    return path


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_imports_no_slow_library(script, command):
    for program in ([script], MODULE):
        printed, imported = run(*program, *command.split(), "--help")
        assert printed.startswith("usage: counselsum") and not imported & SLOW


def test_refusing_bad_files_imports_no_slow_library(script, tmp_path):
    (tmp_path / "empty.txt").touch()
    unlabelled = Path(__file__).parent / "transcripts" / "no-speakers"
    _, imported = run(script, "summarize", tmp_path / "empty.txt", tmp_path / "absent.txt", unlabelled, status=1)
    assert not imported & SLOW


def test_a_note_imports_only_what_it_needs(script, thin, tmp_path):
    (tmp_path / "session.txt").write_text(TEXT)
    printed, imported = run(script, "summarize", tmp_path / "session.txt", "--model", thin)
    assert "\nPlan\n" in printed and not imported & NOT_FOR_A_NOTE
    assert "transformers.trainer_callback" not in imported


@pytest.mark.parametrize("order", [1, -1])
def test_importing_registers_before_or_after_transformers(thin, order):
    imports = ["import counselsum", "from transformers import AutoModel, pipeline"][::order]
    uses = [f"AutoModel.from_pretrained({str(thin)!r})", f"pipeline('counseling-summarization', {str(thin)!r})"]
    _, imported = run("-c", ";".join([*imports, *uses]))
    assert not imported & NOT_FOR_A_NOTE


def test_the_commands_offer_every_dataset():
    assert tuple(BUILDERS) == DATASETS
