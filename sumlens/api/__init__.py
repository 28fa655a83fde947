"""What `import sumlens` offers."""
