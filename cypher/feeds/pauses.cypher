// Save the waits that servers asked for, forget those that are over, and return the rest.
CALL () {
  UNWIND keys($pauses) AS key
  MERGE (pause:Pause {key: key})
  SET pause.until = $pauses[key]
}
CALL () {
  MATCH (pause:Pause) WHERE pause.until <= datetime()
  DELETE pause
}
MATCH (pause:Pause)
RETURN pause.key AS key, pause.until AS until
