"""Every limit on input. docs/files.md lists them; past one, the record or file is refused."""

MIB = 2**20

TEXT_CHARS = 500_000
TITLE_CHARS = 5_000

KEY_BYTES = 4_000
"""An id, URL, source, tag or column name. Neo4j fails a whole transaction on an indexed key over 8 kB."""

TAGS = 1_000
COLUMNS = 500
COLUMN_CHARS = 2_000_000

NESTING = 50
"""Levels of objects within a record."""

RECORD_CHARS = 32 * MIB
"""One line of JSON Lines, or one row of a CSV file."""

PAGE_BYTES = 15 * MIB
"""A web page, after decompression."""

WHOLE_BYTES = 512 * MIB
"""What has to be parsed in one piece, after decompression: a workbook, a document, a single JSON value."""

EXPANSION = 500
"""How many times its own size a gzip file may unpack to, once it is past RECORD_CHARS."""

SITEMAP_LINKS = 1_000
"""Pages in a sitemap without Google News tags, each of which has to be fetched to learn what it is."""

SITEMAP_PARTS = 20
"""Sitemaps that are read from one sitemap index."""
