#!/usr/bin/env bash
# Computes a study as a Slurm job array, and then writes its report. Every node must see the study, its data,
# the output folder and the same recscope. Submitting it again computes only what is missing.
set -euo pipefail

if (($# < 3)) || [[ ! $3 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 STUDY FOLDER SHARDS [SBATCH OPTION...]" >&2
    echo "As in: $0 study.toml out 8 --cpus-per-task=16 --mem=32G --time=2:00:00" >&2
    exit 2
fi

export RECSCOPE_STUDY=$1 RECSCOPE_OUT=$2 RECSCOPE_SHARDS=$3
shift 3
RECSCOPE=$(command -v "${RECSCOPE:-recscope}") || {
    echo "recscope is not on the path. Name it in RECSCOPE." >&2
    exit 1
}
export RECSCOPE
mkdir -p -- "$RECSCOPE_OUT/logs"

# The jobs expand these variables, so no path needs quoting here. RecScope cannot see Slurm's limit on memory,
# where 0 stands for none.
# shellcheck disable=SC2016
run='mib=$((${SLURM_MEM_PER_NODE:-${SLURM_MEM_PER_CPU:-0} * SLURM_CPUS_ON_NODE} * 3 / 4))
[ "$mib" -gt 0 ] || mib=
exec "$RECSCOPE" run "$RECSCOPE_STUDY" --out "$RECSCOPE_OUT" --threads "$SLURM_CPUS_ON_NODE" ${mib:+--memory "${mib}MiB"}'
submit() { sbatch --parsable --export=ALL "$@" | cut -d';' -f1; }

shards=$(submit "$@" --job-name=recscope-shard --array="1-$RECSCOPE_SHARDS" --output="$RECSCOPE_OUT/logs/shard-%a.txt" \
    --wrap="$run --shard \"\$SLURM_ARRAY_TASK_ID/\$RECSCOPE_SHARDS\"")
# After any end, since the report computes what a failed shard left out.
report=$(submit "$@" --job-name=recscope-report --dependency="afterany:$shards" --output="$RECSCOPE_OUT/logs/report.txt" \
    --wrap="$run")
echo "Job $shards has the shards, and job $report then writes the report to $RECSCOPE_OUT."
