#!/bin/sh
# Runs a count on a Slurm cluster. This script submits two jobs. The first is a job array with one
# task for each shard. The second adds up the results after the job array has ended.
#
#     submit.sh PROBLEM SHARDS FOLDER [COUNT OPTION]...
#
# For example, `submit.sh 23 100 n23` counts n=23 in 100 shards. The journals, the logs and the
# total go into the folder n23. Any options after FOLDER are passed on to `queensat count`.
#
# You can set these environment variables:
#
#     ARRAY   The shards to run, such as 1-3,7. `queensat merge` lists missing shards in this form.
#             By default, all the shards are run.
#     CPUS    The number of threads for each shard. The default is 1.
#
# sbatch also reads its own environment variables, such as SBATCH_PARTITION and SBATCH_TIMELIMIT.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 PROBLEM SHARDS FOLDER [COUNT OPTION]..." >&2
    echo "For example, '$0 23 100 n23' counts n=23 in 100 shards, and writes n23/total." >&2
    exit 2
fi
scripts=$(dirname "$0") shards=$2 folder=$3
mkdir -p "$folder"

# --parsable makes sbatch print the job ID. On a federation of clusters it prints "ID;CLUSTER", so
# everything from the semicolon on is removed.
array=$(sbatch --parsable --array="${ARRAY:-1-$shards}" --cpus-per-task="${CPUS:-1}" \
    --output="$folder/%a.log" "$scripts/count.sbatch" "$@")
array=${array%;*}
# With afterany, the merge runs even if a task fails, and lists the shards that are missing. With
# afterok, it would not run at all.
merge=$(sbatch --parsable --dependency="afterany:$array" --output="$folder/merge.log" "$scripts/merge.sbatch" "$folder")

echo "Job array $array counts the shards. After that, job ${merge%;*} writes the total to $folder/total."
