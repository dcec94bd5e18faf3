import csv
import dataclasses
import hashlib
import json
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import datasets
import pytest

from counselsum.datasets_scripts import BUILDERS, DataError, annomi, labelled, load_dataset, sources, tn_eval
from counselsum.datasets_scripts.splits import DEVELOPMENT_IDS, SAME_VIDEO_IDS, TEST_IDS, split_of

ANNOMI_LABELS = labelled.read_jsonl(labelled.ANNOMI_LABELS_FILE)
WRITTEN = labelled.read_jsonl(labelled.WRITTEN_FILE)
FACTS = labelled.read_jsonl(labelled.FACTS_FILE)
EXCHANGES = labelled.read_jsonl(labelled.EXCHANGES_FILE)
CONVERSATIONS = ANNOMI_LABELS + WRITTEN
TRAIN_ID, DEVELOPMENT_ID, TEST_ID, SAME_VIDEO_ID = 4, 1, 0, 40
AWKWARD_TEXT = ' Café,  "NA"\r\nnext line '


def turn_count(conversation):
    return sum(map(len, conversation["components"].values()))


def transcript_id_of(conversation):
    return int(conversation["id"].removeprefix("annomi-"))


def write_annomi(folder, turn_counts, text="Hello there."):
    records = [
        {
            "transcript_id": transcript_id,
            "mi_quality": "high",
            "topic": "sleep",
            "utterance_id": turn,
            "interlocutor": "client" if turn % 2 else "therapist",
            "timestamp": f"01:02:{turn % 60:02}",
            "utterance_text": text,
            "main_therapist_behaviour": "n/a" if turn % 2 else "question",
            "client_talk_type": "change" if turn % 2 else "n/a",
        }
        for transcript_id, count in turn_counts.items()
        for turn in range(count)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "AnnoMI-simple.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(records[0]))
        writer.writeheader()
        writer.writerows(records)
    return path


def write_notes(folder, transcript_ids, part=1):
    notes = {
        key: {"note": {"plan": f"{key} P.", "subjective": f"{key} S.", "objective": "", "assessment": f"{key} A."}}
        for key in ("human", "llm_llama31_70B", "llm_mistral_large_v2")
    }
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"notes_part{part}.json"
    path.write_text(json.dumps([{"id": str(transcript_id), **notes} for transcript_id in transcript_ids]))
    return path


def ids_by_split(dataset):
    return {split: list(rows["id"]) for split, rows in dataset.items()}


def error_of(name, data_dir=None):
    with pytest.raises(DataError) as caught:
        load_dataset(name, data_dir)
    assert "\n" not in str(caught.value)
    return str(caught.value)


@dataclasses.dataclass
class Upstream:
    """What the loopback server holds, and the paths that it was asked for."""

    root: Path
    requests: list

    def folder(self, source):
        return self.root / source.repository / source.commit


@pytest.fixture(autouse=True)
def upstream(tmp_path_factory, monkeypatch):
    """Stand in for GitHub in every test, so that none can reach the network."""
    served = Upstream(tmp_path_factory.mktemp("upstream"), [])

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            served.requests.append(self.path)
            super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=served.root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sources, "GITHUB_RAW_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(datasets.config, "DOWNLOADED_DATASETS_PATH", tmp_path_factory.mktemp("downloads"))
        yield served
        server.shutdown()


@pytest.fixture
def served_annomi(upstream, monkeypatch):
    path = write_annomi(upstream.folder(annomi.ANNOMI_SOURCE), {TRAIN_ID: 2, DEVELOPMENT_ID: 2, TEST_ID: 2})
    monkeypatch.setitem(annomi.ANNOMI_SOURCE.checksums, path.name, hashlib.sha256(path.read_bytes()).hexdigest())
    return path


class TestCorpus:
    @pytest.fixture
    def turn_counts(self):
        return {transcript_id_of(labels): turn_count(labels) for labels in ANNOMI_LABELS}

    def test_is_annomi_then_written_in_file_order(self, tmp_path, turn_counts):
        write_annomi(tmp_path, turn_counts, AWKWARD_TEXT)
        corpus = load_dataset("corpus", tmp_path)
        assert ids_by_split(corpus) == {
            split: [row["id"] for row in CONVERSATIONS if row["split"] == split] for split in ("train", "validation")
        }
        assert corpus["train"][0]["turns"][1]["speaker"] == "client"
        assert corpus["train"][0]["turns"][1]["text"] == AWKWARD_TEXT

    def test_written_rows_match_the_files_without_a_download(self, upstream):
        train = load_dataset("written")["train"]
        row, stored = train[0], WRITTEN[0]
        components = train.features["turns"].feature["component"].names
        kinds = train.features["facts"].feature["kind"].names
        assert components == ["SH", "PD", "RT", "DF"]
        assert [{"speaker": turn["speaker"], "text": turn["text"]} for turn in row["turns"]] == stored["turns"]
        for index, turn in enumerate(row["turns"]):
            assert index in stored["components"][components[turn["component"]]]
        assert [{**item, "kind": kinds[item["kind"]]} for item in row["statements"]] == stored["statements"]
        assert [
            {**fact, "kind": kinds[fact["kind"]], "anchor": [[s["turn"], s["start"], s["end"]] for s in fact["anchor"]]}
            for fact in row["facts"]
        ] == [{"duties": []} | fact for record in FACTS if record["id"] == row["id"] for fact in record["facts"]]
        assert (row["summary"], row["phq9"], row["risk"]) == (stored["summary"], stored["phq9"], stored["risk"])
        assert upstream.requests == []

    def test_refuses_a_file_without_a_labelled_conversation(self, tmp_path, turn_counts):
        del turn_counts[TRAIN_ID]
        path = write_annomi(tmp_path, turn_counts)
        assert error_of("corpus", tmp_path) == f"{path} has no conversation {TRAIN_ID}"

    def test_refuses_a_conversation_of_another_length(self, tmp_path, turn_counts):
        turn_counts[TRAIN_ID] += 1
        write_annomi(tmp_path, turn_counts)
        assert f"turns for annomi-{TRAIN_ID}" in error_of("corpus", tmp_path)


class TestAnnoMI:
    def test_keeps_held_out_conversations_out_of_train(self, tmp_path):
        write_annomi(tmp_path, dict.fromkeys([TRAIN_ID, DEVELOPMENT_ID, TEST_ID, SAME_VIDEO_ID], 2))
        splits = ids_by_split(load_dataset("annomi", tmp_path))
        assert splits == {"train": ["annomi-4"], "validation": ["annomi-1"], "test": ["annomi-0"]}

    def test_turns_have_times_and_labels(self, tmp_path):
        write_annomi(tmp_path, {TRAIN_ID: 2})
        train = load_dataset("annomi", str(tmp_path))["train"]
        therapist, client = train[0]["turns"]
        labels = train.features["turns"].feature
        assert (therapist["speaker"], therapist["start"], client["start"]) == ("therapist", 3720, 3721)
        assert labels["main_therapist_behaviour"].names[therapist["main_therapist_behaviour"]] == "question"
        assert labels["client_talk_type"].names[client["client_talk_type"]] == "change"

    def test_accepts_a_byte_order_mark_and_a_blank_time(self, tmp_path):
        path = write_annomi(tmp_path, {TRAIN_ID: 1})
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"01:02:00", b""))
        assert load_dataset("annomi", tmp_path)["train"][0]["turns"][0]["start"] is None

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            (b"utterance_text", b"words", "has no column 'utterance_text'"),
            (b",client,", b",parent,", "line 3: interlocutor"),
            (b",1,client", b",2,client", "line 3: expected utterance 1"),
            (b",n/a,change", b"", "line 3: main_therapist_behaviour"),
            (b"Hello", b"\xff", "not UTF-8"),
        ],
    )
    def test_names_what_is_wrong_with_the_file(self, tmp_path, old, new, message):
        path = write_annomi(tmp_path, {TRAIN_ID: 2})
        path.write_bytes(path.read_bytes().replace(old, new))
        error = error_of("annomi", tmp_path)
        assert str(path) in error
        assert message in error

    def test_refuses_an_empty_file(self, tmp_path):
        (tmp_path / "AnnoMI-simple.csv").touch()
        assert "No usable conversations" in error_of("annomi", tmp_path)


class TestTNEval:
    def test_joins_notes_from_sibling_folders_and_never_has_train(self, tmp_path):
        write_annomi(tmp_path / "annomi", dict.fromkeys([TRAIN_ID, DEVELOPMENT_ID, TEST_ID], 2))
        write_notes(tmp_path / "tn-eval" / "data", [DEVELOPMENT_ID, TRAIN_ID])
        write_notes(tmp_path / "tn-eval" / "data", [TEST_ID], part=10)
        dataset = load_dataset("tn-eval", tmp_path)
        assert ids_by_split(dataset) == {"validation": ["annomi-1"], "test": ["annomi-0"]}
        row = dataset["validation"][0]
        assert [turn["speaker"] for turn in row["turns"]] == ["therapist", "client"]
        assert row["summary"] == "human S. human A. human P."
        assert row["notes"]["llama"]["plan"] == "llm_llama31_70B P."
        assert row["notes"]["mistral"]["subjective"] == "llm_mistral_large_v2 S."

    def test_has_no_test_split_without_test_notes(self, tmp_path):
        write_annomi(tmp_path, {DEVELOPMENT_ID: 2, TEST_ID: 2})
        write_notes(tmp_path, [DEVELOPMENT_ID])
        assert list(load_dataset("tn-eval", tmp_path)) == ["validation"]

    @pytest.mark.parametrize("content", ["", "3", '[{"id": "1"}]', '{"id": "1"}'])
    def test_names_a_malformed_file(self, tmp_path, content):
        write_annomi(tmp_path, {DEVELOPMENT_ID: 2})
        (tmp_path / "notes_part1.json").write_text(content)
        assert "notes_part1.json is not a TN-Eval notes file" in error_of("tn-eval", tmp_path)


class TestLoading:
    def test_unknown_name_lists_the_known_ones(self):
        assert ", ".join(BUILDERS) in error_of("nonsense")

    @pytest.mark.parametrize("name", ["corpus", "annomi", "tn-eval"])
    def test_missing_file_is_named_and_not_downloaded(self, tmp_path, upstream, name):
        assert f"AnnoMI-simple.csv in {tmp_path / 'absent'}" in error_of(name, tmp_path / "absent")
        assert upstream.requests == []

    def test_missing_notes_are_a_file_not_found_error(self, tmp_path):
        write_annomi(tmp_path, {DEVELOPMENT_ID: 2})
        with pytest.raises(FileNotFoundError, match=r"notes_part\*\.json"):
            load_dataset("tn-eval", tmp_path)

    def test_prefers_the_nearest_copy(self, tmp_path):
        write_annomi(tmp_path / "a" / "backup", {DEVELOPMENT_ID: 2})
        write_annomi(tmp_path / "b", {TRAIN_ID: 2})
        assert list(load_dataset("annomi", tmp_path)) == ["train"]

    def test_edited_file_gives_fresh_rows_even_from_a_kept_cache(self, tmp_path):
        for text in ("Before", "After."):
            write_annomi(tmp_path / "data", {TRAIN_ID: 2}, text)
            builder = BUILDERS["annomi"](data_dir=tmp_path / "data", cache_dir=tmp_path / "cache")
            builder.download_and_prepare()
            for dataset in (builder.as_dataset(), load_dataset("annomi", tmp_path / "data")):
                assert dataset["train"][0]["turns"][0]["text"] == text

    def test_leaves_no_copy_on_disk(self, tmp_path, tmp_path_factory, monkeypatch):
        write_annomi(tmp_path, {TRAIN_ID: 2})
        scratch = tmp_path_factory.mktemp("scratch")
        monkeypatch.setattr(tempfile, "tempdir", str(scratch))
        monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", scratch / "cache")
        monkeypatch.setattr(datasets.config, "DOWNLOADED_DATASETS_PATH", scratch / "downloads")
        train = load_dataset("annomi", tmp_path)["train"].map(lambda row: {"length": len(row["turns"])})
        assert train.cache_files == []
        assert list(scratch.iterdir()) == []


class TestDownload:
    def test_fetches_the_pinned_commit_once(self, upstream, served_annomi):
        for _ in range(2):
            assert list(load_dataset("annomi")) == ["train", "validation", "test"]
        assert upstream.requests == [f"/uccollab/AnnoMI/{annomi.ANNOMI_SOURCE.commit}/AnnoMI-simple.csv"]

    def test_fetches_every_part_of_the_notes(self, upstream, served_annomi):
        for part in range(1, 11):
            transcript_ids = {1: [DEVELOPMENT_ID], 10: [TEST_ID]}.get(part, [])
            write_notes(upstream.folder(tn_eval.TN_EVAL_SOURCE) / "data", transcript_ids, part)
        assert ids_by_split(load_dataset("tn-eval")) == {"validation": ["annomi-1"], "test": ["annomi-0"]}

    def test_refuses_and_does_not_keep_a_wrong_checksum(self, served_annomi):
        served_annomi.write_text("something else")
        assert "checksum" in error_of("annomi")
        assert list(datasets.config.DOWNLOADED_DATASETS_PATH.rglob("*.csv")) == []

    def test_replaces_a_damaged_download(self, served_annomi):
        load_dataset("annomi")
        [cached] = datasets.config.DOWNLOADED_DATASETS_PATH.rglob("*.csv")
        cached.write_text("damaged")
        load_dataset("annomi")
        assert cached.read_bytes() == served_annomi.read_bytes()

    def test_failure_names_the_file(self):
        assert "AnnoMI-simple.csv (HTTP Error 404" in error_of("annomi")

    def test_offline_mode_makes_no_request(self, upstream, served_annomi, monkeypatch):
        monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
        assert "offline" in error_of("annomi")
        assert upstream.requests == []


class TestCommittedCorpus:
    def test_each_conversation_occurs_once_and_has_facts(self):
        ids, with_facts = ([row["id"] for row in rows] for rows in (CONVERSATIONS + EXCHANGES, FACTS))
        assert len(set(ids)) == len(ids) and len(set(with_facts)) == len(with_facts)
        assert {row["id"] for row in CONVERSATIONS} <= set(with_facts) <= set(ids)

    def test_splits_are_disjoint_and_agree_with_annomi(self):
        assert len(DEVELOPMENT_IDS | TEST_IDS | SAME_VIDEO_IDS) == 20 + 30 + 5
        assert {row["split"] for row in CONVERSATIONS} == {"train", "validation"}
        for labels in ANNOMI_LABELS:
            assert labels["split"] == split_of(transcript_id_of(labels)), labels["id"]

    def test_annomi_text_is_not_redistributed(self):
        assert not any("turns" in labels for labels in ANNOMI_LABELS)

    def test_every_turn_is_labelled_once(self):
        for row in CONVERSATIONS + EXCHANGES:
            assert set(row["components"]) <= set(labelled.COMPONENTS), row["id"]
            turns = sorted(turn for turns in row["components"].values() for turn in turns)
            assert turns == list(range(len(row.get("turns", turns)))), row["id"]

    def test_anchors_lie_within_turns(self):
        conversations = {row["id"]: row for row in CONVERSATIONS + EXCHANGES}
        for record in FACTS:
            row = conversations[record["id"]]
            for fact in record["facts"]:
                assert fact["anchor"] and fact["text"] and fact["kind"] in labelled.KINDS, fact
                for turn, start, end in fact["anchor"]:
                    assert 0 <= turn < turn_count(row) and 0 <= start < end, fact
                    assert "turns" not in row or end <= len(row["turns"][turn]["text"]), fact

    def test_statements_and_findings_are_well_formed(self):
        for row in CONVERSATIONS + EXCHANGES:
            turns = set(range(turn_count(row)))
            for statement in row.get("statements", ()):
                assert statement["evidence"] and set(statement["evidence"]) <= turns, statement
                assert statement["kind"] in labelled.KINDS, statement
            for finding in row["phq9"]:
                assert 1 <= finding["item"] <= 9 and finding["status"] in {"present", "denied", "past"}, row["id"]
            for finding in row["risk"]:
                assert finding["type"] in {"suicide", "self_harm", "harm_to_others", "abuse"}, row["id"]
                assert finding["status"] in {"present", "denied", "past", "third_party"}, row["id"]
            for finding in row["phq9"] + row["risk"]:
                assert finding["turn"] in turns, row["id"]
                assert "turns" not in row or row["turns"][finding["turn"]]["speaker"] == "client", row["id"]

    def test_rated_sentences_are_all_from_validation(self):
        rated_ids = {record["id"] for record in labelled.read_jsonl(labelled.CORPUS_DIR / "rated.jsonl")}
        assert rated_ids <= {row["id"] for row in CONVERSATIONS if row["split"] == "validation"}
