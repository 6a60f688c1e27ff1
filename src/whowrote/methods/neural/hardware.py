"""Where torch runs, and in which precision."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

_ONE_AT_A_TIME = threading.RLock()  # torch's threads and random numbers belong to the process


def choose_device(workers: Workers) -> torch.device:
    name = str(workers.device)  # a caller may have passed a torch.device
    found = torch.accelerator.current_accelerator(check_available=True)
    if name == "auto":
        return found or torch.device("cpu")
    kind, _, number = name.partition(":")
    if kind == "cpu":
        return torch.device("cpu")
    if not found or found.type != kind or int(number or 0) >= torch.accelerator.device_count():
        raise InputError(f"torch finds no device {name} here. Leave the device out, or give cpu.")
    return torch.device(name)


@contextmanager
def running(workers: Workers, seed: int = 0) -> Iterator[torch.device]:
    """Lend torch the workers' threads and a seed, and leave the caller's own as they were."""
    device = choose_device(workers)
    # glibc returns a block to the system when it is freed, unless it has seen one as large before.
    # Faulting feature maps back in would take a third of the time.
    torch.empty(31 << 20, dtype=torch.uint8)
    with _ONE_AT_A_TIME, _seeded(device, seed), torch.inference_mode(False), torch.enable_grad():
        threads = torch.get_num_threads()
        torch.set_num_threads(workers.count)
        try:
            yield device
        except RuntimeError as error:
            if isinstance(error, torch.OutOfMemoryError) or "can't allocate memory" in str(error):
                raise MemoryError from error
            raise
        finally:
            torch.set_num_threads(threads)


@contextmanager
def _seeded(device: torch.device, seed: int) -> Iterator[None]:
    """`torch.manual_seed` would also reseed the devices that are not in use."""
    gpus = [] if device.type == "cpu" else [device]
    with torch.random.fork_rng(gpus, device_type=device.type if gpus else "cuda"):
        torch.default_generator.manual_seed(seed)
        for gpu in gpus:
            state = torch.Generator(gpu).manual_seed(seed).get_state()
            torch.get_device_module(gpu).set_rng_state(state, gpu)
        yield


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware multiplies in it. Emulated, it is slower than float32."""
    if device.type == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16 if is_native else None, enabled=is_native)
