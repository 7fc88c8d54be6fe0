"""What `fifteentwo check` finds out about a site, a file a subject."""
