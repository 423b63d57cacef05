#!/bin/sh
# Counts one shard, as one task of a Slurm job array. `submit.sh` submits this script for you.
# To submit it yourself, run:
#
#     sbatch --array=1-SHARDS count.sbatch PROBLEM SHARDS FOLDER [COUNT OPTION]...
#
# If a task is killed, you can requeue it or submit it again. The count then resumes from the
# shard's journal in FOLDER.
#SBATCH --job-name=queensat-count
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu

problem=$1 shards=$2 folder=$3
shift 3

# Slurm stops a task by sending SIGTERM. `exec` replaces this shell with queensat, so that queensat
# receives the signal and saves all the work that it has finished.
exec queensat count "$problem" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --journal "$folder/$SLURM_ARRAY_TASK_ID.journal" "$@"
