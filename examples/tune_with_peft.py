"""Tune a writer with `get_peft_model`: python tune_with_peft.py MODEL SESSIONS OUTPUT

MODEL is "consum", "piece" or a folder. SESSIONS is a JSONL or CSV file with summaries, such as sessions.jsonl.
"""

import sys
from functools import partial

from peft import LoraConfig, get_peft_model
from transformers import AutoModel, AutoProcessor, Trainer, TrainingArguments

import counselsum
from counselsum.datasets_scripts import load_dataset
from counselsum.training.writer_examples import collate, tag_rows, writer_examples

name, sessions, output = sys.argv[1:]
model = AutoModel.from_pretrained(counselsum.checkpoint(name)).merge_adapters()
processor = AutoProcessor.from_pretrained(counselsum.checkpoint(name))
examples = writer_examples(model, processor, tag_rows(model, processor, load_dataset("custom", sessions)["train"]))

# `lm` is the writer. Bare layer names would match the encoders too.
lora = LoraConfig(
    target_modules=r"lm\..*\.(q|v|q_proj|v_proj|c_attn)",
    modules_to_save=["planner"] if isinstance(model, counselsum.PieceModel) else None,
)
adapted = get_peft_model(model, lora)
arguments = TrainingArguments(
    output, learning_rate=1e-3, save_strategy="no", remove_unused_columns=False, dataloader_pin_memory=False
)
Trainer(adapted, arguments, partial(collate, model, processor), examples).train()

model = adapted.merge_and_unload()
model.config.trained_on = [*getattr(model.config, "trained_on", ()), "custom"]  # for the card
counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(output)
