#!/bin/bash
# Tests the Slurm scripts on a real cluster with one node. The test counts n=19 in four shards. It
# kills one task with SIGKILL and requeues that task. At the end, it compares the total with the
# published count.
#
# Run this script as root, with queensat on the PATH. It needs the Debian packages slurm-wlm, munge
# and iproute2.
#
# The test cluster keeps its files in a temporary folder. It runs in its own Linux namespaces, where
# the only network is the loopback interface. The cluster stops when this script ends.
set -euo pipefail

if [ $$ != 1 ]; then
    exec unshare --net --uts --pid --fork --kill-child --mount-proc "$0"
fi

PUBLISHED=4968057848 # OEIS A000170, n=19
scripts=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
cd "$work"
trap 'echo "The test failed. The logs are in $work" >&2' EXIT

# Waits up to two minutes for a command to succeed.
await() {
    local deadline=$((SECONDS + 120))
    while [ $SECONDS -lt $deadline ]; do
        "$@" && return
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2
    return 1
}
records() { tail -n +4 count/1.journal 2> /dev/null | wc -l; }
has_begun() { [ "$(records)" -gt 0 ]; }
node_is_idle() { [ "$(sinfo --noheader --format=%T 2> /dev/null)" = idle ]; }
task_is() { [ "$(squeue --noheader --states=all --jobs="$1" --format=%T)" = "$2" ]; }
queue_is_empty() { [ -z "$(squeue --noheader)" ]; }

hostname localhost
ip link set lo up
# Slurm cannot resolve any IPv4 address if 127.0.0.1 is the host's only address, so add a second one.
ip address add 127.0.0.2/8 dev lo
export SLURM_CONF=$work/slurm.conf
cat > "$SLURM_CONF" << END
ClusterName=queensat
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES State=UP
END
mungekey --create --keyfile=munge.key
munged --foreground --force --key-file=munge.key --socket="$work/munge.socket" \
    --pid-file=munged.pid --seed-file=munged.seed 2> munged.log &
munged=$!
await test -S munge.socket
slurmctld -D > slurmctld.log 2>&1 &
slurmd -D > slurmd.log 2>&1 &
await node_is_idle

"$scripts/submit.sh" 19 4 count
task=$(squeue --noheader --name=queensat-count --format=%F | sort -u)_1

await has_begun
kill -KILL "$(pgrep --full '^queensat count .* --shard 1/4 ')"
await task_is "$task" FAILED
echo "killed task $task with $(records) work units in its journal"
scontrol requeue "$task"
# Start the task now. Slurm would otherwise wait two minutes before it starts a requeued task.
scontrol update JobId="$task" StartTime=now

await queue_is_empty
cat count/1.log count/merge.log
grep -q 'the journal already had' count/1.log
[ "$(cat count/total)" = $PUBLISHED ]
echo "the total is $PUBLISHED, as published"

scontrol shutdown
kill "$munged"
wait
trap - EXIT
rm -r "$work"
