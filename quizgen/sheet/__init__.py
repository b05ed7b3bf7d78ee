"""A generated sheet as frozen data. Grading, layout and export read nothing else."""
