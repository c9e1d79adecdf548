"""The `*.graphstep` file: checksummed JSON lines, appended as a run goes."""
