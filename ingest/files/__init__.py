"""Files of articles, in the formats that archives and news services export."""
