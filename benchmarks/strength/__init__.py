"""`make bench-suggest`: how well `suggest` plays, and what each effort costs."""
