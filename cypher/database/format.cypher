// The graph's format, or 0 if newsloom has not set it up.
OPTIONAL MATCH (n:Newsloom {key: 'newsloom'})
RETURN coalesce(n.format, 0) AS format
