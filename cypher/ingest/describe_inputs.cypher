// Record how each of $files was read, and the hash of each version of it, the latest last.
UNWIND $files AS file
MATCH (input:Input {name: file.name})
SET input.sha256 = [hash IN coalesce(input.sha256, []) WHERE hash <> file.sha256] + file.sha256,
  input.options = file.options, input.first_seen = coalesce(input.first_seen, datetime())
