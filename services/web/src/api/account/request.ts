import {
  sendAs,
  type ApiPath,
  type Arguments,
  type Method,
  type ResponseBody,
} from '@/api/http/http';
import { isRefusal } from '@/api/http/refused';
import { accessToken } from './session';

/** Requests with a token, which is asked for again if the server no longer knows it. */
export const requestWith =
  (tokenOf: typeof accessToken) =>
  async <M extends Method, P extends ApiPath<M>>(
    ...asked: Arguments<M, P>
  ): Promise<ResponseBody<M, P>> => {
    const token = await tokenOf();
    try {
      return await sendAs(token)(...asked);
    } catch (error) {
      if (!token || !isRefusal(error, 'sign_in_required')) throw error;
      return sendAs(await tokenOf(token))(...asked);
    }
  };

/** A request as the account, if one is signed in. A refusal is thrown as `Refused`. */
export const request = requestWith(accessToken);
