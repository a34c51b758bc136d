// Unsubscribe. The feed's articles stay, and so do its entries, so that adding it again repeats nothing.
MATCH (feed:Feed {address: $address})
DELETE feed
