"""One module for each command-line verb. Each imports its work only when it runs."""
