"""Makes the built-in `deep-mixture` from a finished run of runs/tcs-1981-deep.yaml.

stratagem evolve runs/tcs-1981-deep.yaml --out results/deep
python training/tcs_mixture.py results/deep stratagem/games/tcs/fleets/deep-mixture.yaml
"""

import argparse
from pathlib import Path

from stratagem.core.storage import as_yaml, write_whole
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.players.tcs.mixture_file import MixtureFile, as_member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    run = RunFolder(options.run)
    config = run.read_config()
    members = [
        {"weight": member.weight, "fleet": as_member(member.design) | {"name": f"Member {number}"}}
        for number, member in enumerate(run.read_hall().mixture, 1)
    ]
    mixture = MixtureFile.model_validate({"name": "Deep mixture", "rules": config.get("rules"), "mixture": members})
    origin = (
        f"# The mixture of runs/tcs-1981-deep.yaml, seed {config.get('seed')}. training/tcs_mixture.py writes it.\n"
    )
    write_whole(options.out, origin + as_yaml(mixture.as_data()))


if __name__ == "__main__":
    main()
