"""The public verbs. Each reads its inputs and hands them to one analysis; none prints."""
