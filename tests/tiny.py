"""Builders for the tests' tiny networks, and one short invented session."""

import re

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import (
    AutoModel,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    BartConfig,
    DebertaV2Config,
    DistilBertConfig,
    GPT2Config,
    LlamaConfig,
    MistralConfig,
    PreTrainedTokenizerFast,
    T5Config,
)

import counselsum
from counselsum.phq9_lexicons import PHQ9_LEXICONS
from counselsum.processing_counseling import TEMPLATES

SESSION = [
    {"speaker": "therapist", "text": "How has the week been? You look tired today."},
    {"speaker": "client", "text": "I wake at three most nights. It started when my job changed."},
    {"speaker": "therapist", "text": "Mm-hmm."},
    {"speaker": "client", "text": "I have stopped going to football."},
    {"speaker": "therapist", "text": "Would you keep a sleep diary this week?"},
    {"speaker": "client", "text": "Yes, I can try that."},
]

PARTS = ("tagger", "screen", "verifier")
CAUSAL = ("piece", "mistral", "gpt2")  # the first is a Llama
SPECIAL = ["[PAD]", "</s>", "[UNK]", "[CLS]", "[SEP]"]
TEXT = " ".join([*(turn["text"] for turn in SESSION), *PHQ9_LEXICONS.values(), *TEMPLATES.values()])
TEXT += " client therapist reports the patient history discovery reflection filler"
VOCABULARY = SPECIAL + sorted(set(re.findall(r"\w+|[^\w\s]", TEXT.lower())))
TOKENS = {"vocab_size": len(VOCABULARY), "pad_token_id": 0, "eos_token_id": 1}


def build_tokenizer(template):
    tokenizer = Tokenizer(models.WordLevel({word: index for index, word in enumerate(VOCABULARY)}, "[UNK]"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        single=template, special_tokens=[(token, index) for index, token in enumerate(SPECIAL)]
    )
    names = ["pad_token", "eos_token", "unk_token", "cls_token", "sep_token"]
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, model_max_length=512, **dict(zip(names, SPECIAL, strict=True))
    )


def backbone_config(name):
    if name == "encoder":
        return DistilBertConfig(vocab_size=len(VOCABULARY), dim=16, hidden_dim=32, n_layers=2, n_heads=2)
    if name == "checker":
        sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
        positions = {"relative_attention": True, "position_biased_input": False, "pos_att_type": ["p2c", "c2p"]}
        return DebertaV2Config(
            vocab_size=len(VOCABULARY), **sizes, **positions, position_buckets=16, initializer_range=0.2
        )
    if name == "consum":
        return T5Config(**TOKENS, d_model=24, d_kv=8, d_ff=32, num_layers=2, num_heads=2, decoder_start_token_id=0)
    if name == "bart":
        sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 32}
        sizes = {f"{stack}_{field}": size for stack in ("encoder", "decoder") for field, size in sizes.items()}
        return BartConfig(**TOKENS, **sizes, d_model=24, bos_token_id=3, decoder_start_token_id=1)
    if name == "gpt2":
        sizes = {"n_embd": 24, "n_layer": 2, "n_head": 2, "n_positions": 512}
        return GPT2Config(**TOKENS, **sizes, bos_token_id=3, initializer_range=0.2)
    sizes = {"hidden_size": 24, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    if name == "mistral":  # with a window shorter than a prompt
        return MistralConfig(**TOKENS, **sizes, num_key_value_heads=1, sliding_window=16, initializer_range=0.2)
    return LlamaConfig(**TOKENS, **sizes, bos_token_id=3, tie_word_embeddings=True, initializer_range=0.2)


def build_model(architecture, awake=True, **fields):
    """`awake` randomises PIECE's W_o: at zero, every test of the planner would pass vacuously."""
    fields = {"head_size": 8, "picker_size": 8, "knowledge_layer": 1, "support_threshold": 0.0} | fields
    fields |= {"encoder_config": backbone_config("encoder"), "text_config": backbone_config(architecture)}
    fields |= {"screen_config": backbone_config("checker"), "verifier_config": backbone_config("checker")}
    if architecture == "consum":
        return counselsum.ConSumModel(counselsum.ConSumConfig(**fields)).eval()
    model = counselsum.PieceModel(counselsum.PieceConfig(planner_size=8, sheaf_channels=4, **fields)).eval()
    if awake:
        torch.nn.init.normal_(model.planner.output.weight, std=0.3)
    return model


def save_backbones(folder):
    kinds = {
        "encoder": (AutoModel, "[CLS] $A [SEP]"),
        "checker": (AutoModel, "[CLS] $A [SEP]"),
        **dict.fromkeys(["consum", "bart"], (AutoModelForSeq2SeqLM, "$A </s>")),
        **dict.fromkeys(CAUSAL, (AutoModelForCausalLM, "$A")),
    }
    torch.manual_seed(0)
    for name, (auto_class, template) in kinds.items():
        auto_class.from_config(backbone_config(name)).save_pretrained(folder / name)
        build_tokenizer(template).save_pretrained(folder / name)
    return {name: str(folder / name) for name in kinds}


def new_parts(backbones):
    return {"encoder": backbones["encoder"], "screen": backbones["checker"], "verifier": backbones["checker"]}


def tag(model, processor, *sessions):
    return model.tag(**processor([processor.dialogue(turns) for turns in sessions]).to(model.device))


def writer_inputs(model, processor, turns, picks, target=None):
    """A padded batch with one row for each picked sentence."""
    dialogue, [tags] = processor.dialogue(turns), tag(model, processor, turns)
    prompts = [processor.statement_prompt(dialogue, tags, pick, model.config) for pick in picks]
    targets = [processor.target_ids(target)] * len(picks) if target else None
    tokens = processor.batch_prompts([processor.prompt_ids(prompt) for prompt in prompts], model.config, targets)
    return tokens | model.plan_inputs(prompts)
