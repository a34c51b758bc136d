// Every subscription, with the time before which its server does not want to be asked again.
MATCH (feed:Feed)
OPTIONAL MATCH (pause:Pause {key: feed.address}) WHERE pause.until > datetime()
RETURN feed {.*} AS feed, pause.until AS next_poll
ORDER BY feed.address
