"""Menus, files, exports and dialogs."""
