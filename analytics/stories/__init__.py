"""Stories and timelines, after Wang, Chen and Li, "Automatic content curation of news events" (2022)."""
