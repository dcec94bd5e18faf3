import json

import pytest
from reading import EXPECTED, SAMPLES, speech, texts

from counselsum.pipelines.transcripts import TranscriptError, to_turns


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def assert_expected(document):
    turns = to_turns(json.dumps(document))
    assert speech(turns) == EXPECTED
    assert turns[1]["start"] == 8.44


@pytest.mark.parametrize(
    ("name", "key"), [("assemblyai", "utterances"), ("deepgram", "utterances"), ("aws_transcribe", "audio_segments")]
)
def test_words_alone(name, key):
    document = sample(name)
    del document.get("results", document)[key]
    assert_expected(document)


def test_amazon_with_speakers_in_their_own_list():
    document = sample("aws_transcribe")
    del document["results"]["audio_segments"]
    for item in document["results"]["items"]:
        item.pop("speaker_label", None)
    assert_expected(document)


def test_missing_speakers_and_times():
    document = sample("whisperx")
    segments = document["segments"]
    del segments[2]["speaker"], segments[4]["speaker"], segments[4]["words"], segments[5]["start"], segments[6]["text"]
    assert_expected(document)
    words = document["word_segments"]
    words[0], words[3] = {"word": words[0]["word"]}, {"word": words[3]["word"], "speaker": None}
    assert_expected({"word_segments": words})


def test_mostly_missing_speakers_are_refused():
    segments = [turn if index < 2 else {"text": turn["text"]} for index, turn in enumerate(EXPECTED)]
    with pytest.raises(TranscriptError, match="over a third"):
        to_turns(json.dumps({"segments": segments}))


@pytest.mark.parametrize("diarized", [{}, {"speaker": 0}])
def test_speakers_as_channels(diarized):
    results = sample("deepgram")["results"]
    words = results["channels"][0]["alternatives"][0]["words"]
    channels = [[], []]
    for word in words:
        channels[word.pop("speaker")].append(word | diarized)
    assert_expected({"results": {"channels": [{"alternatives": [{"words": words}]} for words in channels]}})
    utterances = [
        {"channel": one["speaker"], "start": one["start"], "transcript": one["transcript"]} | diarized
        for one in results["utterances"]
    ]
    assert_expected({"results": {"utterances": sorted(utterances, key=lambda one: one["channel"])}})


def test_a_listener_on_another_channel_does_not_split_a_sentence():
    words = [{"text": word, "start": n / 2, "channel": 1} for n, word in enumerate(["I", "wake", "at", "three."])]
    words.append({"text": "Yes.", "start": 0.7, "channel": 2})
    assert texts(json.dumps({"words": words}), "Channel 2") == ["I wake at three.", "Yes."]


def test_rev_ai_and_azure():
    def elements(word):
        return [{"type": "text", "value": word, "ts": 1.0}, {"type": "punct", "value": "."}]

    said = list(enumerate(["Hello", "Hi"]))
    rev = {"monologues": [{"speaker": speaker, "elements": elements(word)} for speaker, word in said]}
    azure = {"recognizedPhrases": [{"speaker": speaker, "nBest": [{"display": f"{word}."}]} for speaker, word in said]}
    assert texts(json.dumps(rev), "0") == texts(json.dumps(azure), "0") == ["Hello.", "Hi."]
