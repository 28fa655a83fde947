"""What a folder holds, seen whole: its stories, facts, quotations and timeline."""
