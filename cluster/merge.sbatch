#!/bin/sh
# Adds up the journals in FOLDER, and writes the result to FOLDER/total. The file is written only if
# the count is complete and passes the checks of `queensat merge`.
#
# `submit.sh` submits this script for you. To submit it yourself, run this command, where ARRAY is
# the job ID of the job array that counts the shards:
#
#     sbatch --dependency=afterany:ARRAY merge.sbatch FOLDER
#SBATCH --job-name=queensat-merge
#SBATCH --requeue
set -eu

folder=$1
rm -f "$folder/total"
queensat merge "$folder" -o "$folder/total"
