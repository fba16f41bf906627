"""Gets or builds whatever a command needs. Each step is quick when its work is already done."""
