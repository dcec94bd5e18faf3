"""MEMO, the clinical sets and a user's own files, all invented, and their export."""

import gc
import json
import runpy
import shutil
import sys
import tempfile
import traceback

import datasets
import pytest
from huggingface_hub import DatasetCard
from invented_data import MEMO_HEADER, MEMO_ROWS, MEMO_SPEECH, SECRET, SUMMARY, write_csv, write_jsonl, write_memo
from tiny import SESSION

from counselsum.datasets_scripts import BUILDERS, DataError, build_memo, load_dataset
from counselsum.datasets_scripts.terms import TERMS
from counselsum.pipelines.cli import main

SH, PD, RT, DF = range(4)
DIALOGUE = "\n".join(f"{turn['speaker'].capitalize()}: {turn['text']}" for turn in SESSION)


def error_of(name, data_dir=None, **options):
    with pytest.raises(DataError) as caught:
        load_dataset(name, data_dir, **options)
    assert "\n" not in str(caught.value)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def spoken(row):
    return [{"speaker": turn["speaker"], "text": turn["text"]} for turn in row["turns"]]


def components(row):
    return [turn["component"] for turn in row["turns"]]


def memo_row(folder, rows, header=MEMO_HEADER, encoding="utf-8", **options):
    write_csv(folder / "Train" / "1.csv", [header, *rows], encoding)
    return load_dataset("memo", folder, **options)["train"][0]


def write_visits(folder):
    visit = ["aci", "D1", "[doctor] hi .\n[patient] my knee\nhurts .\n[doctor]\n[patient_guest] a lot .", "CC\n\nKnee."]
    for name in ("train", "valid", "clinicalnlp_taskB_test1"):
        write_csv(folder / "aci" / f"{name}.csv", [["dataset", "encounter_id", "dialogue", "note"], visit])
    dialogue = '"Doctor: Pain?\nPatient: Yes, Doctor. Docotr_2: Where?\nGuest_family. Here.\nGuest_clinician: Noted.'
    for name in ("Training", "Validation"):
        rows = [["ID", "section_header", "section_text", "dialogue"], [0, "CC", "Pain.", dialogue]]
        write_csv(folder / "mts" / f"MTS-Dialog-{name}Set.csv", rows)
    return folder


class TestMemo:
    def test_has_three_splits_with_labels_summaries_and_topics(self, tmp_path):
        memo = load_dataset("memo", write_memo(tmp_path / "download" / "MEMO").parent)
        assert {split: list(rows["id"]) for split, rows in memo.items()} == {
            "train": ["memo-9", "memo-10"],
            "validation": ["memo-11"],
            "test": ["memo-12", "memo-13"],
        }
        row = memo["test"][0]
        assert memo["test"].features["turns"].feature["component"].names == ["SH", "PD", "RT", "DF"]
        assert (spoken(row), components(row)) == (SESSION, [RT, SH, DF, PD, RT, PD])
        assert (row["summary"], row["primary_topic"], row["secondary_topic"]) == (SUMMARY, "sleep", "work")

    def test_takes_the_emotion_copy_only_where_there_is_no_other(self, tmp_path):
        for name in ("Train/1.csv", "Train_Emo/2.csv", "Test_Emo/3.csv"):
            write_csv(tmp_path / name, [MEMO_HEADER, *MEMO_ROWS])
        (tmp_path / "Train" / "._1.csv").write_bytes(b"\0")
        ids = {split: list(rows["id"]) for split, rows in load_dataset("memo", tmp_path).items()}
        assert ids == {"train": ["memo-1"], "test": ["memo-3"]}

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
    def test_reads_dirty_files(self, tmp_path, encoding):
        rows = [
            [" Primary Topic", "sleep"],
            ["It’s late, café?", " Inactive ", " t ", "id"],
            [],
            ["", "story", "P"],
            ["Summary", "story", "P"],
            ["NA", "", "C"],
            ["SUMMARY ", "Slept badly."],
            ["secondary_topic", "nan"],
        ]
        row = memo_row(tmp_path, rows, ["Utterance", "sub_topic ", "Type", "Dialog_Act"], encoding)
        assert [(turn["speaker"], turn["text"], turn["component"]) for turn in row["turns"]] == [
            ("therapist", "It’s late, café?", DF),
            ("client", "Summary", PD),
            ("client", "NA", None),
        ]
        assert row["turns"][0]["dialogue_act"] == "id"
        assert (row["summary"], row["primary_topic"], row["secondary_topic"]) == ("Slept badly.", "sleep", "")

    def test_keeps_the_topics_when_the_summary_is_missing_and_an_emotion_is_a_word(self, tmp_path):
        row = memo_row(tmp_path, [[*MEMO_SPEECH[0][:-1], "sad"], ["primary_topic", "sleep"]])
        assert (row["summary"], row["primary_topic"], row["turns"][0]["emotion"]) == ("", "sleep", "sad")

    def test_names_an_unknown_label_which_a_file_or_an_argument_can_map(self, tmp_path):
        rows = [[SECRET, "small talk", "1_0", "P"], *MEMO_SPEECH[:1]]
        write_csv(tmp_path / "Train" / "1.csv", [MEMO_HEADER, *rows])
        assert "1.csv, line 2: unknown label 'small talk'" in error_of("memo", tmp_path)
        (tmp_path / "labels.json").write_text(json.dumps({"Small_Talk": "DF", "routine": "PD"}))
        assert components(memo_row(tmp_path, rows)) == [DF, PD]
        assert components(memo_row(tmp_path, rows, labels={"routine": None})) == [DF, None]
        assert "can map only to" in error_of("memo", tmp_path, labels={"routine": "XX"})
        (tmp_path / "labels.json").write_text("[1]")
        assert "must be a JSON object" in error_of("memo", tmp_path)

    @pytest.mark.parametrize(
        ("rows", "message"),
        [
            ([MEMO_HEADER, ["Summry", SECRET]], "line 2: Sub topic holds no known label"),
            ([MEMO_HEADER, ["Well", f"I left {SECRET}.", "1_0", "P"]], "line 2: Sub topic holds no known label"),
            ([MEMO_HEADER, ["Well", SECRET, *MEMO_SPEECH[0][1:]]], "line 2: more cells than columns"),
            ([[SECRET, "story", "P"]], "has no column 'Utterance'"),
            ([MEMO_HEADER, ["summary", SUMMARY]], "holds no speech"),
            ([], "has no column"),
        ],
    )
    def test_a_damaged_file_is_named_and_never_quoted(self, tmp_path, rows, message):
        path = write_csv(tmp_path / "Train" / "1.csv", rows)
        error = error_of("memo", tmp_path)
        assert str(path) in error and message in error

    def test_without_data_it_says_how_to_ask(self, tmp_path):
        for folder in (None, tmp_path, tmp_path / "absent"):
            assert "form at https://github.com/LCS2-IIITD/MEMO" in error_of("memo", folder)

    def test_a_kept_cache_is_never_stale(self, tmp_path):
        def build(**options):
            builder = BUILDERS["memo"](data_dir=tmp_path / "data", cache_dir=tmp_path / "cache", **options)
            builder.download_and_prepare()
            return builder.as_dataset()

        path = write_csv(tmp_path / "data" / "Train" / "1.csv", [MEMO_HEADER, *MEMO_ROWS])
        assert build()["train"][0]["summary"] == SUMMARY
        write_csv(path, [MEMO_HEADER, *MEMO_SPEECH])
        assert build()["train"][0]["summary"] == ""
        assert components(build(labels={"routine": "DF"})["train"][0])[0] == DF
        path.parent.rename(path.parent.with_name("Test"))
        assert list(build()) == ["test"]

    def test_a_builder_keeps_no_cache_that_was_not_asked_for(self, tmp_path, monkeypatch):
        (scratch := tmp_path / "scratch").mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(scratch))
        monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", scratch / "cache")
        builder = BUILDERS["memo"](data_dir=write_memo(tmp_path / "data"))
        builder.download_and_prepare()
        train = builder.as_dataset()["train"]
        del builder
        gc.collect()
        assert train.map(lambda row: {"length": len(row["turns"])})[0]["length"] == len(SESSION)
        assert list(scratch.iterdir()) == []

    def test_the_script_runs_alone(self, tmp_path, monkeypatch, capsys):
        script, data = shutil.copy(build_memo.__file__, tmp_path), write_memo(tmp_path / "data")
        expected = load_dataset("memo", data)
        for name in [name for name in sys.modules if name.startswith("counselsum")]:
            monkeypatch.setitem(sys.modules, name, None)
        monkeypatch.setattr(sys, "argv", [script, str(data), str(tmp_path / "out")])
        runpy.run_path(script, run_name="__main__")

        assert "story -> PD: 4" in capsys.readouterr().out
        built = datasets.load_dataset(str(tmp_path / "out"), cache_dir=tmp_path / "cache")
        assert {split: list(rows) for split, rows in built.items()} == {s: list(r) for s, r in expected.items()}


class TestVisits:
    def test_aci_bench(self, tmp_path):
        visits = load_dataset("aci-bench", write_visits(tmp_path))
        assert list(visits) == ["train", "validation", "test"]
        row = visits["test"][0]
        assert (row["id"], row["subset"], row["summary"]) == ("D1", "aci", "CC\n\nKnee.")
        assert [tuple(turn.values()) for turn in row["turns"]] == [
            ("therapist", "Therapist", "hi ."),
            ("client", "Client", "my knee hurts ."),
            ("client", "Relative", "a lot ."),
        ]

    def test_mts_dialog_with_its_misspelt_and_misplaced_labels(self, tmp_path):
        row = load_dataset("mts-dialog", write_visits(tmp_path))["validation"][0]
        assert (row["section"], row["summary"]) == ("CC", "Pain.")
        assert [(turn["role"], turn["text"]) for turn in row["turns"]] == [
            ("Therapist", "Pain?"),
            ("Client", "Yes, Doctor."),
            ("Therapist", "Where?"),
            ("Relative", "Here."),
            ("Therapist", "Noted."),
        ]

    def test_speech_without_a_speaker_is_refused(self, tmp_path):
        path = write_visits(tmp_path) / "aci" / "valid.csv"
        path.write_text(path.read_text().replace("[doctor] hi", SECRET))
        assert "does not start with a speaker" in error_of("aci-bench", tmp_path)


class TestCustom:
    def test_every_layout_gives_the_same_session(self, tmp_path):
        write_jsonl(tmp_path / "a.jsonl", [{"turns": SESSION, "summary": SUMMARY}])
        write_jsonl(tmp_path / "b.jsonl", [*SESSION, {"speaker": "client", "text": "", "summary": SUMMARY}])
        write_csv(tmp_path / "c.csv", [["Dialogue", "Summary"], [DIALOGUE.replace(" It ", "\nIt "), SUMMARY]])
        rows = [[turn["speaker"].upper(), turn["text"], SUMMARY] for turn in SESSION]
        write_csv(tmp_path / "d.csv", [["speaker", "text", "summary"], *rows])
        write_jsonl(tmp_path / ".backups" / "a.jsonl", [{"turns": SESSION}])
        train = load_dataset("custom", tmp_path)["train"]
        assert [(spoken(row), row["summary"], components(row)) for row in train] == [(SESSION, SUMMARY, [None] * 6)] * 4

    def test_ids_labels_roles_and_splits(self, tmp_path):
        rows = [["a", "T", "", "Hello.", "df", ""], ["b", "P", "", "Hi.", "", "dev"], ["a", "P", "Mother", "No.", "SH"]]
        path = write_csv(tmp_path / "test.csv", [["id", "speaker", "role", "text", "component", "split"], *rows])
        splits = load_dataset("custom", path)
        assert {split: list(rows["id"]) for split, rows in splits.items()} == {"validation": ["b"], "test": ["a"]}
        row = splits["test"][0]
        assert (components(row), row["turns"][1]["role"], row["summary"]) == ([DF, SH], "Mother", "")

    @pytest.mark.parametrize(
        ("content", "message"),
        [
            (SECRET, "not a valid JSON object"),
            (json.dumps([SECRET]), "not a valid JSON object"),
            (json.dumps({"speaker": "P", "text": f"{SECRET}\ud800"}), "not a valid JSON object"),
            (json.dumps({SECRET: 1}), 'expected "speaker" and "text"'),
            (json.dumps({"turns": SECRET}), "not a list"),
            (json.dumps({"turns": []}), "holds no speech"),
            (json.dumps({"turns": [{"speaker": SECRET, "text": "client"}]}), "turn 1: the speaker is not one of"),
            (json.dumps({"speaker": "P", "text": "SH", "component": SECRET}), "the component is not one of"),
            (json.dumps({"speaker": "P", "text": [SECRET]}), '"text" is not text'),
            (json.dumps({"dialogue": f"Client: Hi.\n{SECRET}: Hello."}), "turn 2: the speaker is not one of"),
            (json.dumps({"dialogue": SECRET}), "must start with a label"),
            (json.dumps({"turns": SESSION, "split": SECRET}), "the split is not one of"),
            ("\n".join(json.dumps(SESSION[0] | {"summary": text}) for text in "ab"), 'more than one "summary"'),
            ("\n".join(json.dumps(SESSION[0] | {"id": name}) for name in ("", "a")), 'has no "id"'),
        ],
    )
    def test_a_bad_record_is_located_and_never_quoted(self, tmp_path, content, message):
        (tmp_path / "a.jsonl").write_text(content)
        error = error_of("custom", tmp_path)
        assert "a.jsonl, line 1" in error and message in error

    @pytest.mark.parametrize(
        ("row", "message"), [(b'P,"open', "line 2"), (b"P,a,b", "more cells"), (b"P,\xff", "not UTF-8")]
    )
    def test_a_damaged_table_is_refused(self, tmp_path, row, message):
        (tmp_path / "a.csv").write_bytes(b"speaker,text\n" + row + SECRET.encode())
        assert message in error_of("custom", tmp_path)

    def test_needs_files(self, tmp_path):
        assert "JSONL or CSV" in error_of("custom")
        assert str(tmp_path) in error_of("custom", tmp_path)


class TestExport:
    def test_every_builder_has_its_terms(self):
        assert BUILDERS.keys() <= TERMS.keys()

    @pytest.mark.parametrize("name", ["memo", "aci-bench", "mts-dialog", "custom", "written"])
    def test_load_dataset_opens_the_folder_and_the_card_quotes_nothing(self, tmp_path, name):
        data, folder = tmp_path / "data", tmp_path / "export"
        if name == "custom":
            write_jsonl(data / "a.jsonl", [{"id": SECRET, "turns": SESSION, "summary": SUMMARY}])
        else:
            write_visits(write_memo(data))
        assert main(["export", str(folder), "--dataset", name, "--data-dir", str(data)]) == 0

        opened, expected = datasets.load_dataset(str(folder), cache_dir=tmp_path / "cache"), load_dataset(name, data)
        assert list(opened) == list(expected)
        for split, rows in expected.items():
            assert (opened[split].features, list(opened[split])) == (rows.features, list(rows))
        card = DatasetCard.load(folder / "README.md")
        assert TERMS[name].credit in card.text and f"| train | {len(expected['train'])} |" in card.text
        assert not any(text in card.content for text in (SECRET, "football", str(tmp_path)))
        assert folder.stat().st_mode & 0o077 == 0
