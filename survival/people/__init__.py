"""Who people are: lists, groups, personal codes, and erasing one person."""
