// Delete the bursts with these $ids.
UNWIND $ids AS id
MATCH (burst:Burst {id: id})
DETACH DELETE burst
