"""Tiny real networks, with a tokenizer built in memory."""

import pytest
import torch
from tiny import SESSION, build_model, build_tokenizer, save_backbones

import counselsum


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(scope="session")
def backbones(tmp_path_factory):
    """The folders of tiny encoders and writers, which stand in for names on the Hub."""
    return save_backbones(tmp_path_factory.mktemp("backbones"))


@pytest.fixture(scope="session")
def processor():
    return counselsum.CounselingProcessor(*map(build_tokenizer, ["$A </s>", "[CLS] $A [SEP]", "[CLS] $A [SEP]"]))


@pytest.fixture(params=["consum", "piece"])
def architecture(request):
    return request.param


@pytest.fixture
def model(architecture):
    return build_model(architecture)


@pytest.fixture
def notes(model, processor):
    return counselsum.CounselingPipeline(model=model, processor=processor, generate_kwargs={"max_new_tokens": 6})


@pytest.fixture
def turns():
    return [dict(turn) for turn in SESSION]
