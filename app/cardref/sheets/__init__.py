"""Score sheets as referees have them: CSV files and Excel workbooks."""
