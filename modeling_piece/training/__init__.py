"""Training with `Trainer` and PEFT."""
