"""What every stage needs, and none owns: arrays, errors, progress, storage, processes."""
