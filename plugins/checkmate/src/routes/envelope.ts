import type { HttpError } from '@starwake/core';

export function success(data: unknown): object {
  return { success: true, data, error: null };
}

export function failure({ message }: HttpError): object {
  return { success: false, data: null, error: message };
}
